packages:
  - apps/*
  - packages/*
  - services/*

# Both ship their binary in a platform package; their install scripts add nothing.
ignoredBuiltDependencies:
  - "@bufbuild/buf"
  - esbuild
