import type { FileVerdict } from '#domain/assertions/findings.ts';
import { FILE_TOO_LARGE } from '#domain/files/vocabulary.ts';
import type { Envelope } from '#domain/platform/endpoint.ts';
import { isErrorCode } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { RequestError } from '#web/platform/request-error.ts';

export async function checkFile(file: File): Promise<FileVerdict> {
  if (file.size > LIMITS.fileBytes)
    throw new RequestError(FILE_TOO_LARGE.code, FILE_TOO_LARGE.params);
  const answer = await fetch('/credentials/verify', {
    method: 'POST',
    headers: { 'content-type': 'application/octet-stream' },
    body: file,
  })
    .then((response) => response.json() as Promise<FileVerdict | Envelope<never>>)
    .catch(() => ({ errorMessage: null }));
  if ('finding' in answer) return answer;
  const code = answer.errorMessage?.code;
  throw new RequestError(
    isErrorCode(code) ? code : 'UNAVAILABLE',
    answer.errorMessage?.details?.[0]?.params,
  );
}
