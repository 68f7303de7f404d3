import { findBranding } from '#api/platform/branding/queries.ts';
import type { Context } from '#api/platform/context.ts';
import { translator } from '#api/platform/i18n.ts';
import { labelOf } from '#api/platform/spreadsheets/labels.ts';
import { VISITOR } from '#domain/access/actor.ts';
import type { Activity } from '#domain/activities/contract.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';
import { writtenDate } from '#domain/platform/time.ts';
import type { FeedInput } from '#domain/syndication/inputs.ts';
import { listActivities } from '../activities/queries/list.ts';
import { findInstitutions } from '../institutions/queries.ts';
import { addressWith } from './address.ts';

export interface Entry {
  activity: Activity;
  url: string;
  provider: string;
  /** Its kind, dates, place and credits, in the reader's language. */
  facts: string[];
  standing: string;
}

/** One page of the catalogue, as a visitor sees it. */
export interface Listing {
  site: { name: string; colour: string };
  language: UiLanguage;
  entries: Entry[];
  /** Absolute addresses. */
  links: { self: string; finder: string; previous?: string; next?: string };
}

function factsOf(activity: Activity, language: UiLanguage): string[] {
  const { offerType, participationMode: mode, location, ectsCredits, startTime } = activity;
  const days = new Set(
    [activity.periodStartDate, activity.periodEndDate].map((day) => writtenDate(day ?? '')),
  );
  return [
    offerType && labelOf(language, 'offerType', offerType),
    [[...days].join(' – '), days.size === 1 && startTime].filter(Boolean).join(', '),
    mode && mode !== 'InPerson' && labelOf(language, 'participationMode', mode),
    mode !== 'Remote' && location,
    !!ectsCredits &&
      translator('syndication', language)('credits', {
        value: ectsCredits.toLocaleString(language),
      }),
  ].filter((fact) => typeof fact === 'string');
}

function standingOf(activity: Activity, language: UiLanguage): string {
  const t = translator('syndication', language);
  if (activity.cancelledAt) return t('cancelled');
  return t(`status.${activity.applicationStatus}`, {
    opens: writtenDate(activity.offerStartDate ?? ''),
    closes: writtenDate(activity.offerEndDate ?? ''),
  });
}

export async function readListing(
  caller: Context,
  { lng: language, pageSize, page = 1, sortField, ...filter }: FeedInput,
  { path, search }: { path: string; search: URLSearchParams },
): Promise<Listing> {
  const ctx = { ...caller, actor: VISITOR };
  const { publicUrl } = ctx.config;
  const { edges, hasNextPage } = await listActivities(ctx, {
    ...filter,
    page,
    first: pageSize,
    sortField: sortField ?? (filter.search ? 'Relevance' : 'PublishDate'),
  });
  const providers = await findInstitutions(
    ctx,
    edges.map(({ node }) => node.providerId),
  );
  const pageAt = (number: number): string =>
    publicUrl + addressWith(path, search, { page: number > 1 ? number : null });
  return {
    site: await findBranding(ctx.db, ctx.config),
    language,
    entries: edges.map(({ node: activity }) => ({
      activity,
      url: `${publicUrl}/activities/${activity.id}`,
      provider: providers.find(({ id }) => id === activity.providerId)?.name ?? '',
      facts: factsOf(activity, language),
      standing: standingOf(activity, language),
    })),
    links: {
      self: pageAt(page),
      finder:
        publicUrl +
        addressWith('/activities', search, { page: null, pageSize: null, colour: null }),
      previous: page > 1 ? pageAt(page - 1) : undefined,
      next: hasNextPage ? pageAt(page + 1) : undefined,
    },
  };
}
