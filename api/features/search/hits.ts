import type { Context } from '#api/platform/context.ts';
import { plainTextOf } from '#common/markdown/plain-text.ts';
import { snippetByStems } from '#common/markdown/snippet.ts';
import { threadPath } from '#domain/forums/vocabulary.ts';
import { kindOfId } from '#domain/platform/ids.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';
import type { SearchHit } from '#domain/search/contract.ts';
import { markWords } from '#domain/search/marks.ts';
import { SEARCH_KINDS, type SearchKind } from '#domain/search/vocabulary.ts';
import { findActivities } from '../activities/queries/read.ts';
import { findArticles } from '../articles/queries.ts';
import { findCommunities } from '../communities/queries/read.ts';
import { findQuestions } from '../faq/queries.ts';
import { findMessages } from '../forums/queries/read.ts';
import { findInstitutions } from '../institutions/queries.ts';

interface Texts {
  id: string;
  path: string;
  title: string;
  /** Plain texts, and then the one in Markdown, in the order in which a snippet is looked for. */
  facts: (string | null | undefined)[];
  markdown: string | null;
}

type Describe = (ctx: Context, ids: string[], language: UiLanguage) => Promise<Texts[]>;

const DESCRIBERS: Record<SearchKind, Describe> = {
  async Activity(ctx, ids) {
    const activities = await findActivities(ctx, ids);
    const providers = await findInstitutions(
      ctx,
      activities.map(({ providerId }) => providerId),
    );
    return activities.map(({ id, title, providerId, ...activity }) => {
      const provider = providers.find((each) => each.id === providerId);
      const { shortDescription, location, keywords, description, learningOutcomes } = activity;
      return {
        id,
        title,
        path: `/activities/${id}`,
        facts: [
          shortDescription,
          location,
          `${provider?.name}, ${provider?.city}`,
          keywords.join(', '),
        ],
        markdown: [description, learningOutcomes].join('\n\n'),
      };
    });
  },
  Community: async (ctx, ids) =>
    (await findCommunities(ctx, ids)).map(({ id, name, shortDescription, description }) => ({
      id,
      title: name,
      path: `/community/${id}`,
      facts: [shortDescription],
      markdown: description,
    })),
  Post: async (ctx, ids) =>
    (await findMessages(ctx, ids)).map(({ id, title, description }) => ({
      id,
      title,
      path: threadPath(id),
      facts: [],
      markdown: description,
    })),
  Article: async (ctx, ids, language) =>
    (await findArticles(ctx, ids)).map(({ id, title, summary, body }) => ({
      id,
      title: title[language],
      path: `/articles/${id}`,
      facts: [summary[language]],
      markdown: body[language],
    })),
  FaqQuestion: async (ctx, ids, language) =>
    (await findQuestions(ctx, ids)).map(({ id, question, answer }) => ({
      id,
      title: question[language],
      path: `/faq?question=${id}#${id}`,
      facts: [],
      markdown: answer[language],
    })),
};

/** From the first text that has a matching word, or else the first of all. */
function snippetOf({ facts, markdown }: Texts, stems: readonly string[]): SearchHit['snippet'] {
  const snippets = [...facts, plainTextOf(markdown ?? '')].flatMap((text) =>
    text ? [snippetByStems(text, stems)] : [],
  );
  return snippets.find((parts) => parts.some(({ isMatch }) => isMatch)) ?? snippets[0] ?? [];
}

export async function findHits(
  ctx: Context,
  ids: readonly string[],
  { stems, language }: { stems: readonly string[]; language: UiLanguage },
): Promise<SearchHit[]> {
  const hits: SearchHit[] = [];
  for (const kind of SEARCH_KINDS) {
    const ofKind = ids.filter((id) => kindOfId(id) === kind);
    if (ofKind.length === 0) continue;
    for (const texts of await DESCRIBERS[kind](ctx, ofKind, language)) {
      const { id, path, title } = texts;
      hits.push({
        id,
        kind,
        path,
        title: markWords(title, stems),
        snippet: snippetOf(texts, stems),
      });
    }
  }
  return hits;
}
