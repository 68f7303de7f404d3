import type { Logger } from 'pino';
import { Refusal } from '#domain/platform/errors.ts';
import { hasRoom, RESERVE_MB } from '../storage/room.ts';
import type { Connection, Engine } from './engine.ts';

const READ_ONLY_TRANSACTION = '25006';

/** Makes the embedded database read-only while its disk is nearly full, and writable when there is room again. */
export function readOnlyWhenFull(engine: Engine, dataDir: string, log: Logger): Engine {
  let isReadOnly = false;

  async function followDisk(connection: Connection): Promise<void> {
    const isFull = !hasRoom(dataDir);
    if (isFull === isReadOnly) return;
    await connection.query(`set default_transaction_read_only = ${isFull}`);
    isReadOnly = isFull;
    if (isFull)
      log.error(
        `Less than ${RESERVE_MB} MB is free in DATA_DIR. Writes are refused until there is room.`,
      );
    else log.warn('There is room in DATA_DIR again, and writes are taken.');
  }

  return {
    ...engine,
    async connect(options) {
      const connection = await engine.connect(options);
      await followDisk(connection).catch((error: unknown) => {
        connection.release();
        throw error;
      });
      return {
        release: () => connection.release(),
        async query(text, parameters) {
          // A long transaction can use up the room that it began with.
          if (!isReadOnly && text !== 'rollback' && !hasRoom(dataDir))
            throw new Refusal('STORAGE_FULL');
          return connection.query(text, parameters).catch((error: NodeJS.ErrnoException) => {
            throw isReadOnly && error.code === READ_ONLY_TRANSACTION
              ? new Refusal('STORAGE_FULL')
              : error;
          });
        },
      };
    },
  };
}
