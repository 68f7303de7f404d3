import type { Attachment } from '#domain/files/contract.ts';
import { FILE_TOO_LARGE, type FilePurpose } from '#domain/files/vocabulary.ts';
import type { Envelope } from '#domain/platform/endpoint.ts';
import { isErrorCode } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { RequestError, unreadableAnswer } from '../request-error.ts';
import { withToken } from '../session/refresh.ts';

type OnProgress = (percent: number) => void;

/** XMLHttpRequest, because fetch does not report the progress of an upload. */
function post(
  address: string,
  file: File,
  token: string | null,
  onProgress: OnProgress,
): Promise<Attachment> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', address);
    request.responseType = 'json';
    request.setRequestHeader('content-type', 'application/octet-stream');
    if (token) request.setRequestHeader('authorization', `Bearer ${token}`);
    request.upload.addEventListener('progress', ({ loaded, total }) =>
      onProgress((100 * loaded) / total),
    );
    request.addEventListener('loadend', () => {
      const { response, errorMessage } = (request.response ?? {}) as Partial<Envelope<Attachment>>;
      const code = errorMessage?.code;
      if (response) resolve(response);
      else if (isErrorCode(code))
        reject(new RequestError(code, errorMessage?.details?.[0]?.params));
      else reject(unreadableAnswer(request.status));
    });
    request.send(file);
  });
}

export async function upload(
  file: File,
  purpose: FilePurpose,
  onProgress: OnProgress,
): Promise<Attachment> {
  if (file.size > LIMITS.fileBytes)
    throw new RequestError(FILE_TOO_LARGE.code, FILE_TOO_LARGE.params);
  const address = `/files?${new URLSearchParams({ purpose, name: file.name }).toString()}`;
  return withToken((token) => post(address, file, token, onProgress));
}
