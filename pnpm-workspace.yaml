packages:
  - packages/*
  - apps/*
allowBuilds:
  protobufjs: false
  "@google/genai": false
