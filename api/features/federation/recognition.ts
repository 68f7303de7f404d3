import type { Context } from '#api/platform/context.ts';
import type { Claims } from './claims.ts';
import { areInConflict, merged, rankOf } from './identifiers.ts';
import { lockIdentitiesSharing, updateIdentity } from './queries/identities.ts';

/**
 * The user whom a provider's claims are about, if they have signed in before. What the provider now
 * knows them by is kept, so that they are recognised when it sends more identifiers, or fewer.
 */
export async function recognise(ctx: Context, claims: Claims): Promise<string | undefined> {
  const { identifiers: sent, studentIdentifier } = claims;
  const sharing = await lockIdentitiesSharing(ctx, claims);
  const theirs = sharing.filter(({ identifiers }) => !areInConflict(identifiers, sent));

  for (const identity of sharing) {
    const { id, identifiers } = identity;
    if (theirs.includes(identity))
      await updateIdentity(ctx, id, {
        identifiers: merged(identifiers, sent),
        studentIdentifier: studentIdentifier ?? identity.studentIdentifier,
      });
    // Its user name has gone to somebody else, and must no longer lead to it.
    else
      await updateIdentity(ctx, id, {
        identifiers: identifiers.filter((one) => !sent.includes(one)),
      });
  }
  // Data of release 0.1.0 can hold two identities of one person. The better identifier's was in use.
  return theirs.toSorted((one, other) => rankOf(one.subject) - rankOf(other.subject))[0]?.userId;
}
