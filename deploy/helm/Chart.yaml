apiVersion: v2
name: visual-uat
description: Plain-language acceptance tests, run in real browsers against the base and the current version of an app
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.27.0-0"
