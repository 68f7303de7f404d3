interface Socket {
  bytesRead: number;
  destroy(): void;
  once(event: 'close', listener: () => void): unknown;
}

interface Server {
  on(event: 'connection', listener: (socket: Socket) => void): unknown;
}

/**
 * Gives a function that ends the connections on which nothing has been sent, which browsers and
 * pools open ahead of need. Node does not count them as idle, and would wait a minute for them to close.
 */
export function silentConnectionCutter(server: Server): () => void {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });
  return () => {
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  };
}
