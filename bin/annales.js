#!/usr/bin/env node
require('./require-node.js');
require('../dist/apps/cli/src/main.js');
