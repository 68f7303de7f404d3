import { type Problem, problem } from '../platform/errors.ts';
import { LIMITS, MEGABYTE } from '../platform/limits.ts';

export const FILE_PURPOSES = [
  'Image',
  'PrivateImage',
  'ApplicationArchive',
  'Table',
  'AnswerFile',
  'Attachment',
] as const;
export type FilePurpose = (typeof FILE_PURPOSES)[number];

const ALLOWED_TYPES: Record<FilePurpose, string> = {
  Image: 'PNG, JPEG, WebP, GIF, SVG',
  PrivateImage: 'PNG, JPEG, WebP, GIF, SVG',
  ApplicationArchive: 'ZIP',
  Table: 'CSV, XLSX',
  AnswerFile: 'PDF, DOCX, ZIP, PNG, JPEG, WebP, GIF, SVG',
  Attachment: 'PDF, Word, Excel, PowerPoint, OpenDocument, ZIP, PNG, JPEG, WebP, GIF, SVG',
};

// oxfmt-ignore
export const DOCUMENT_EXTENSIONS = [
  '.pdf', '.zip', '.docx', '.xlsx', '.pptx', '.doc', '.xls', '.ppt', '.odt', '.ods', '.odp',
] as const;
export const PICTURE_EXTENSIONS = ['.png', '.jpg', '.jpeg', '.webp', '.gif', '.svg'] as const;

export const FILE_TOO_LARGE: Problem = problem('FILE_TOO_LARGE', null, {
  maxSize: `${LIMITS.fileBytes / MEGABYTE} MB`,
});

export function wrongFileType(purpose: FilePurpose): Problem {
  return problem('FILE_TYPE', null, { allowedTypes: ALLOWED_TYPES[purpose] });
}
