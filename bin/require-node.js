// Written so that the oldest Node can read it. Every Node that can `require` an ES module has all else that we need.
if (!process.features.require_module) {
  var wanted = require('../package.json').engines.node.match(/\d+\.\d+/g);
  console.error(
    'annales: Node ' + process.versions.node + ' is too old. Install ' + wanted.join(', ') + ' or later.',
  );
  process.exit(2);
}
