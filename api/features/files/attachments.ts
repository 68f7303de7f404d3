import type { Context } from '#api/platform/context.ts';
import { workerOf } from '#api/platform/workers/caller.ts';
import {
  DOCUMENT_EXTENSIONS,
  PICTURE_EXTENSIONS,
  wrongFileType,
} from '#domain/files/vocabulary.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { isPdf } from './answer-files.ts';
import { imageCleaning } from './tasks.ts';
import { isZip } from './zip.ts';

type Test = (bytes: Buffer) => boolean;

/** A ZIP's entries are named in plain text, so an office file is known without unpacking it. */
const zipWith =
  (text: string): Test =>
  (bytes) =>
    isZip(bytes) && bytes.includes(text);
const openDocument = (kind: string): Test => zipWith(`application/vnd.oasis.opendocument.${kind}`);

/** The container of the older office formats, and of the newer ones under a password. */
const COMPOUND_FILE = Buffer.from('d0cf11e0a1b11ae1', 'hex');
const compoundWith =
  (stream: string): Test =>
  (bytes) =>
    bytes.subarray(0, 8).equals(COMPOUND_FILE) && bytes.includes(Buffer.from(stream, 'utf16le'));
const officeWith =
  (folder: string): Test =>
  (bytes) =>
    zipWith(folder)(bytes) || compoundWith('EncryptedPackage')(bytes);

const TESTS: Record<(typeof DOCUMENT_EXTENSIONS)[number], Test> = {
  '.pdf': isPdf,
  '.zip': isZip,
  '.docx': officeWith('word/document'),
  '.xlsx': officeWith('xl/workbook'),
  '.pptx': officeWith('ppt/presentation'),
  '.doc': compoundWith('WordDocument'),
  '.xls': compoundWith('Workbook'),
  '.ppt': compoundWith('PowerPoint Document'),
  '.odt': openDocument('text'),
  '.ods': openDocument('spreadsheet'),
  '.odp': openDocument('presentation'),
};

const extensionOf = (name: string): string => name.slice(name.lastIndexOf('.')).toLowerCase();
const isPicture = (name: string): boolean =>
  PICTURE_EXTENSIONS.some((each) => each === extensionOf(name));

/** The reader's computer opens a download by its extension, so that must be true of its content. */
export async function acceptAttachment(bytes: Buffer, ctx: Context, name: string): Promise<Buffer> {
  if (isPicture(name)) return workerOf(ctx)(imageCleaning, bytes);
  const value = DOCUMENT_EXTENSIONS.find((each) => each === extensionOf(name));
  if (!value) throw new Refusal(wrongFileType('Attachment'));
  if (!TESTS[value](bytes)) throw new Refusal(problem('FILE_NOT_AS_NAMED', null, { value }));
  return bytes;
}

/** A picture has been re-encoded like any other. */
export function attachmentName(name: string): string {
  return isPicture(name) ? `${name.slice(0, name.lastIndexOf('.'))}.webp` : name;
}
