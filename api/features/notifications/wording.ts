import type { NotificationType } from '#domain/notifications/vocabulary.ts';
import type { UiLanguage } from '#domain/platform/vocabulary.ts';

/** One sentence for each type, given the title of its subject. */
export const HEADLINES: Record<NotificationType, Record<UiLanguage, (title: string) => string>> = {
  ActivitySubmitted: {
    en: (title) => `“${title}” awaits your approval`,
    ro: (title) => `„${title}” așteaptă aprobarea ta`,
  },
  ActivityApproved: {
    en: (title) => `“${title}” has been approved`,
    ro: (title) => `Activitatea „${title}” a fost aprobată`,
  },
  ActivityRejected: {
    en: (title) => `“${title}” has been rejected`,
    ro: (title) => `Activitatea „${title}” a fost respinsă`,
  },
  BadgeSubmitted: {
    en: (title) => `The badge “${title}” awaits your approval`,
    ro: (title) => `Insigna „${title}” așteaptă aprobarea ta`,
  },
  BadgeApproved: {
    en: (title) => `The badge “${title}” has been approved`,
    ro: (title) => `Insigna „${title}” a fost aprobată`,
  },
  BadgeRejected: {
    en: (title) => `The badge “${title}” needs changes`,
    ro: (title) => `Insigna „${title}” are nevoie de modificări`,
  },
  ApplicationReceived: {
    en: (title) => `There is a new application to “${title}”`,
    ro: (title) => `Ai o candidatură nouă la „${title}”`,
  },
  ApplicationAccepted: {
    en: (title) => `You have a place in “${title}”`,
    ro: (title) => `Ai un loc la „${title}”`,
  },
  ApplicationRejected: {
    en: (title) => `Your application to “${title}” was not successful`,
    ro: (title) => `Candidatura ta la „${title}” nu a fost acceptată`,
  },
  PlaceOffered: {
    en: (title) => `Confirm your place in “${title}”`,
    ro: (title) => `Confirmă-ți locul la „${title}”`,
  },
  OfferExpired: {
    en: (title) => `Your offer of a place in “${title}” has expired`,
    ro: (title) => `Oferta ta pentru un loc la „${title}” a expirat`,
  },
  AssertionIssued: {
    en: (title) => `You have earned the badge “${title}”`,
    ro: (title) => `Ai obținut insigna „${title}”`,
  },
};

export const PHRASES: Record<UiLanguage, { reason: string; open: string }> = {
  en: { reason: 'Reason', open: 'See the details' },
  ro: { reason: 'Motiv', open: 'Vezi detaliile' },
};
