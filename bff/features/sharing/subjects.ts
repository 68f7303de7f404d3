import { languageOf, type Visit } from '#bff/platform/html/visit.ts';
import { activityEndpoints } from '#domain/activities/contract.ts';
import { articleEndpoints } from '#domain/articles/contract.ts';
import { assertionEndpoints } from '#domain/assertions/contract.ts';
import { communityEndpoints } from '#domain/communities/contract.ts';
import { kindOfId } from '#domain/platform/ids.ts';

/** Where the client shows each kind of item, before its id. */
export const PAGE_PATHS = {
  Activity: '/activities/',
  Community: '/community/',
  Article: '/articles/',
  Assertion: '/badge/',
};

/** The item that a page is about. */
export interface Subject {
  id: string;
  title: string;
  description: string | null;
  /** The picture at the top of its page, which is often the largest thing there. */
  pictureUrl?: string;
}

const READERS: Record<
  keyof typeof PAGE_PATHS,
  (id: string, visit: Visit) => Promise<Subject | undefined>
> = {
  async Activity(id, { ctx }) {
    const [activity] = await ctx.api(activityEndpoints.getByIds, { ids: [id] });
    return (
      activity && {
        id,
        title: activity.title,
        description: activity.shortDescription,
        pictureUrl: (activity.additionalImage ?? activity.thumbnailImage)?.url,
      }
    );
  },
  async Community(id, { ctx }) {
    const [community] = await ctx.api(communityEndpoints.getByIds, { ids: [id] });
    return (
      community && {
        id,
        title: community.name,
        description: community.shortDescription,
        pictureUrl: community.thumbnailImage?.url,
      }
    );
  },
  async Article(id, visit) {
    const [article] = await visit.ctx.api(articleEndpoints.getByIds, { ids: [id] });
    const language = languageOf(visit);
    return (
      article && {
        id,
        title: article.title[language],
        description: article.summary[language],
        pictureUrl: article.image?.url,
      }
    );
  },
  async Assertion(id, { ctx }) {
    const [assertion] = await ctx.api(assertionEndpoints.getByIds, { ids: [id] });
    // A preview would vouch for a badge that has been taken back.
    if (!assertion || assertion.revokedAt) return undefined;
    const { name, recipientName, description, imageUrl } = assertion;
    return { id, title: `${name} · ${recipientName}`, description, pictureUrl: imageUrl };
  },
};

/** Undefined for any other page, and for an item that a visitor may not see. */
export async function subjectOf(visit: Visit): Promise<Subject | undefined> {
  const id = visit.path.slice(visit.path.lastIndexOf('/') + 1);
  const kind = (Object.keys(READERS) as (keyof typeof READERS)[]).find(
    (each) => each === kindOfId(id) && visit.path === PAGE_PATHS[each] + id,
  );
  return kind && READERS[kind](id, visit);
}
