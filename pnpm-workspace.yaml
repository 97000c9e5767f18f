packages:
  - apps/*
  - packages/*

# `npm start` and `npm test` work on a fresh clone because pnpm installs before it runs anything.
verifyDepsBeforeRun: install

allowBuilds:
  '@photostructure/sqlite': false
  esbuild: false
