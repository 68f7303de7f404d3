import { translator } from '#api/platform/i18n.ts';
import { labelOf } from '#api/platform/spreadsheets/labels.ts';
import type { SiteRole } from '#domain/access/roles.ts';
import type { CommunityRole } from '#domain/communities/vocabulary.ts';
import type { NotificationType } from '#domain/notifications/vocabulary.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';
import type { StoredNotification } from './tables.ts';

const ABOUT_A_ROLE = [
  'RoleRequested',
  'RoleGranted',
  'RoleDeclined',
  'RoleRemoved',
  'CommunityRoleChanged',
] as const;

export function isAboutARole(type: NotificationType): type is (typeof ABOUT_A_ROLE)[number] {
  return ABOUT_A_ROLE.some((each) => each === type);
}

/** Those that release 0.1.0 stored have no role to name. */
export function headlineOf(
  { type, role }: StoredNotification,
  title: string,
  language: UiLanguage,
): string {
  const t = translator('notifications', language);
  if (!role || !isAboutARole(type)) return t(`headlines.${type}`, { title });
  const label =
    type === 'CommunityRoleChanged'
      ? labelOf(language, 'communityRole', role as CommunityRole)
      : labelOf(language, 'siteRole', role as SiteRole);
  return t(`roleHeadlines.${type}`, { title, role: label });
}
