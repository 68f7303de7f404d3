import type { Server } from 'node:http';
import type { Socket } from 'node:net';

/**
 * Gives a function that ends idle connections, and those on which nothing has been sent. Browsers and
 * pools open these ahead of need, and Node would wait a minute for them to close.
 */
export function unusedConnectionCutter(server: Server): () => void {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });
  return () => {
    server.closeIdleConnections();
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  };
}
