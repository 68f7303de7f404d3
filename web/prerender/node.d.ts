// Node's own types would let the browser's code use Node's globals unnoticed.
declare module 'node:worker_threads' {
  export const parentPort: MessagePort;
}
