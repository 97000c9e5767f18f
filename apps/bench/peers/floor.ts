import { WebSocketServer, type WebSocket } from 'ws';

/** No game and no store: each message sends one ready-made frame to everybody in the room. */
const FRAME = Buffer.alloc(230, 'x');

const rooms = new Map<string | undefined, Set<WebSocket>>();

new WebSocketServer({ host: '127.0.0.1', port: Number(process.env.PORT) })
  .on('connection', (socket, { url }) => {
    const room = rooms.get(url) ?? new Set();
    rooms.set(url, room.add(socket));

    socket.on('close', () => room.delete(socket));
    socket.on('message', () => {
      for (const member of room) member.send(FRAME, { binary: false });
    });
  })
  .on('listening', () => console.log('ready'));
