import { randomInt } from 'node:crypto';
import { createList } from '@digitalbazaar/vc-bitstring-status-list';
import type { Context } from '#api/platform/context.ts';
import { newId } from '#domain/platform/ids.ts';
import { holdSigningKeys, rememberIdentity } from '../queries/issuer.ts';
import {
  findRevokedIndexes,
  lockStatusList,
  replaceStatusList,
  insertStatusList,
  isStatusIndexTaken,
  reserveStatusEntry,
} from '../queries/status-lists.ts';
import { statusListPath } from './addresses.ts';
import { type Credential, CREDENTIALS_CONTEXT } from './document.ts';
import { type Issuer, signingKeyOf } from './issuer.ts';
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

async function signStatusList(
  ctx: Context,
  issuer: Issuer,
  url: string,
  revoked: readonly number[],
): Promise<Credential> {
  const list = await createList({ length: LIST_LENGTH });
  for (const index of revoked) list.setStatus(index, true);
  return sign(ctx, issuer, {
    '@context': [CREDENTIALS_CONTEXT],
    id: url,
    type: ['VerifiableCredential', 'BitstringStatusListCredential'],
    issuer: issuer.did,
    credentialSubject: {
      id: `${url}#list`,
      type: 'BitstringStatusList',
      statusPurpose: 'revocation',
      encodedList: await list.encode(),
    },
  });
}

/** Signs a list again, with a bit set for each of its revoked assertions. */
export async function refreshStatusList(ctx: Context, id: string): Promise<void> {
  await holdSigningKeys(ctx);
  const { url, issuerDid: did, baseUrl } = await lockStatusList(ctx, id);
  const issuer = { did, baseUrl, key: await signingKeyOf(ctx, did) };
  const credential = await signStatusList(ctx, issuer, url, await findRevokedIndexes(ctx, id));
  await replaceStatusList(ctx, id, credential);
}

async function startStatusList(ctx: Context, issuer: Issuer): Promise<{ id: string; url: string }> {
  const { did, baseUrl } = issuer;
  const id = newId('StatusList');
  const url = baseUrl + statusListPath(id);
  const credential = await signStatusList(ctx, issuer, url, []);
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
