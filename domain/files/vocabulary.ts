import { type Problem, problem } from '../platform/errors.ts';
import { LIMITS, MEGABYTE } from '../platform/limits.ts';

export const FILE_PURPOSES = [
  'Image',
  'PrivateImage',
  'ApplicationArchive',
  'Table',
  'AnswerFile',
] as const;
export type FilePurpose = (typeof FILE_PURPOSES)[number];

const ALLOWED_TYPES: Record<FilePurpose, string> = {
  Image: 'PNG, JPEG, WebP, GIF, SVG',
  PrivateImage: 'PNG, JPEG, WebP, GIF, SVG',
  ApplicationArchive: 'ZIP',
  Table: 'CSV, XLSX',
  AnswerFile: 'PDF, DOCX, ZIP, PNG, JPEG, WebP, GIF, SVG',
};

export const FILE_TOO_LARGE: Problem = problem('FILE_TOO_LARGE', null, {
  maxSize: `${LIMITS.fileBytes / MEGABYTE} MB`,
});

export function wrongFileType(purpose: FilePurpose): Problem {
  return problem('FILE_TYPE', null, { allowedTypes: ALLOWED_TYPES[purpose] });
}
