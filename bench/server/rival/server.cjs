// boardgame.io with bgio-postgres, holding a campaign's state. Its one move sets a tax, and checks nothing.
const { PostgresStore } = require('bgio-postgres');
const { Server } = require('boardgame.io/server');

const game = {
  name: 'rome',
  setup: (_context, campaign) => campaign,
  moves: {
    setTax({ G }, province, level) {
      G.provinces[province].tax = level;
    },
  },
  // Both make it faster than it comes.
  disableUndo: true,
  deltaState: true,
};

const db = new PostgresStore(process.env.DATABASE_URL, { logging: false });
const server = Server({ games: [game], db, origins: [] });
// It would listen on every address.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, '127.0.0.1', ready);
server.run(0).then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));
