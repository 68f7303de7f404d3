import { type EntityKind, ID_PREFIXES } from '#domain/platform/ids.ts';
import { Problem } from './problems.ts';

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** An id's 128 bits, written as a UUID. */
export const uuidOf = (id: string): string =>
  id.slice(4).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

export function idFrom(kind: EntityKind, uuid: string): string {
  if (!UUID.test(uuid)) throw new Problem(400, 'The id in the path must be a UUID.');
  return `${ID_PREFIXES[kind]}_${uuid.replaceAll('-', '').toLowerCase()}`;
}

/** An activity is a course and its one offering, whose ids differ in their last bit. This goes both ways. */
export const twinOf = (id: string): string =>
  id.slice(0, -1) + (Number.parseInt(id.slice(-1), 16) ^ 1).toString(16);
