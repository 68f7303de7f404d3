import type { Readable } from 'node:stream';
import { NoSuchKey, S3 } from '@aws-sdk/client-s3';
import { Refusal } from '#domain/platform/errors.ts';
import type { S3Config } from '../config.ts';
import { unavailable } from '../unavailable.ts';
import type { FileStore } from './file-store.ts';

const TIMEOUTS = { connectionTimeout: 5_000, socketTimeout: 30_000 };

function refuse(error: unknown): never {
  throw error instanceof NoSuchKey ? new Refusal('NOT_FOUND') : unavailable(error);
}

/** The bucket stays private: every download goes through the API, which checks who may have it. */
export function s3Store({ endpoint, bucket, region, credentials }: S3Config): FileStore {
  // Its warning is about later versions of itself, and ours is pinned.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  const s3 = new S3({
    endpoint,
    region,
    credentials,
    // Every S3 server takes the bucket in the path, and not all take Amazon's newer checksums.
    forcePathStyle: true,
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: TIMEOUTS,
  });

  return {
    async put(key, bytes) {
      await s3.putObject({ Bucket: bucket, Key: key, Body: bytes }).catch(refuse);
    },
    async open(key) {
      const { Body } = await s3.getObject({ Bucket: bucket, Key: key }).catch(refuse);
      return Body as Readable;
    },
    async remove(key) {
      await s3.deleteObject({ Bucket: bucket, Key: key }).catch(refuse);
    },
    async ping() {
      await s3.headBucket({ Bucket: bucket }).catch(refuse);
    },
    close: () => s3.destroy(),
  };
}
