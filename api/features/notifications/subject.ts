import type { NotificationType } from '#domain/notifications/vocabulary.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';

/** What a notification is about, as its recipient may see it. */
export interface Subject {
  id: string;
  title: string;
  /** The page on which they can act on it. */
  path: string;
  reason?: string | null;
  /** Shown in the inbox and in mail. */
  whatChanged?: (language: UiLanguage) => string[];
  /** Shown in mail alone. */
  mailLines?: (language: UiLanguage) => string[];
  /** What only one type of notification says of it. A body replaces the mail's standard text. */
  byType?: Partial<
    Record<
      NotificationType,
      { body?: string | null; reason?: string | null; deadline?: string | null; path?: string }
    >
  >;
}
