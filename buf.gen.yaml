version: v2
clean: true
plugins:
  - local: protoc-gen-ts_proto
    out: packages/contracts/src/generated
    strategy: all
    opt:
      - oneof=unions-value
      - enumsAsLiterals=true
      - stringEnums=true
      - removeEnumPrefix=true
      - unrecognizedEnum=false
      - exportCommonSymbols=false
      - useExactTypes=false
      - importSuffix=.ts
      - outputServices=default
      - outputServices=generic-definitions
