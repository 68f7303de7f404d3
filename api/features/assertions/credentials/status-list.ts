import { randomInt } from 'node:crypto';
import { createList } from '@digitalbazaar/vc-bitstring-status-list';
import type { Context } from '#api/platform/context.ts';
import { newId } from '#domain/platform/ids.ts';
import { rememberIdentity } from '../queries/issuer.ts';
import {
  insertStatusList,
  isStatusIndexTaken,
  reserveStatusEntry,
} from '../queries/status-lists.ts';
import { statusListPath } from './addresses.ts';
import { CREDENTIALS_CONTEXT } from './document.ts';
import type { Issuer } from './issuer.ts';
import { sign } from './signatures.ts';

/** The least that the standard allows, so that fetching a list does not reveal whose badge is checked. */
const LIST_LENGTH = 131_072;
/** A list is only ever half used, so a random index is free at least every other try. */
const MAX_ENTRIES = LIST_LENGTH / 2;

export interface StatusEntry {
  listId: string;
  listUrl: string;
  index: number;
}

async function startStatusList(ctx: Context, issuer: Issuer): Promise<{ id: string; url: string }> {
  const { did, baseUrl } = issuer;
  const id = newId('StatusList');
  const url = baseUrl + statusListPath(id);
  const list = await createList({ length: LIST_LENGTH });
  const credential = await sign(ctx, issuer, {
    '@context': [CREDENTIALS_CONTEXT],
    id: url,
    type: ['VerifiableCredential', 'BitstringStatusListCredential'],
    issuer: did,
    credentialSubject: {
      id: `${url}#list`,
      type: 'BitstringStatusList',
      statusPurpose: 'revocation',
      encodedList: await list.encode(),
    },
  });
  await rememberIdentity(ctx, { did, baseUrl });
  await insertStatusList(ctx, {
    id,
    url,
    issuerDid: did,
    baseUrl,
    entriesUsed: 1,
    credential: JSON.stringify(credential),
  });
  return { id, url };
}

/** The index is random, so that it says nothing about when a badge was issued. */
export async function takeStatusEntry(ctx: Context, issuer: Issuer): Promise<StatusEntry> {
  const list =
    (await reserveStatusEntry(ctx, issuer, MAX_ENTRIES)) ?? (await startStatusList(ctx, issuer));
  let index = randomInt(LIST_LENGTH);
  while (await isStatusIndexTaken(ctx, list.id, index)) index = randomInt(LIST_LENGTH);
  return { listId: list.id, listUrl: list.url, index };
}
