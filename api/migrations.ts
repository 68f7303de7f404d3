import { platform } from './migrations/010-platform.ts';
import { people } from './migrations/020-people.ts';
import { rateLimits } from './migrations/021-rate-limits.ts';
import { federation } from './migrations/022-federation.ts';
import { files } from './migrations/030-files.ts';
import { communities } from './migrations/040-communities.ts';
import { forums } from './migrations/045-forums.ts';
import { activities } from './migrations/050-activities.ts';
import { amendments } from './migrations/051-amendments.ts';
import { announcements } from './migrations/052-announcements.ts';
import { calendars } from './migrations/056-calendars.ts';
import { badges } from './migrations/060-badges.ts';
import { notifications } from './migrations/070-notifications.ts';
import { branding } from './migrations/071-branding.ts';
import { content } from './migrations/072-content.ts';
import { newsletters } from './migrations/073-newsletters.ts';
import { serviceKeys } from './migrations/080-service-keys.ts';
import { privacy } from './migrations/090-privacy.ts';
import { audit } from './migrations/091-audit.ts';
import { commandReceipts } from './migrations/100-command-receipts.ts';
import { reportedTexts } from './migrations/101-reported-texts.ts';
import { activityTimes } from './migrations/110-activity-times.ts';
import { searchPhrases } from './migrations/111-search-phrases.ts';
import { sendersAndRoles } from './migrations/112-senders-and-roles.ts';
import { mailChoices } from './migrations/120-mail-choices.ts';
import { identifiers } from './migrations/130-identifiers.ts';
import { mailRate } from './migrations/131-mail-rate.ts';
import { selection } from './migrations/140-selection.ts';
import { timetable } from './migrations/150-timetable.ts';
import { attendance } from './migrations/151-attendance.ts';
import { results } from './migrations/152-results.ts';
import { feedback } from './migrations/153-feedback.ts';
import { annualReport } from './migrations/154-annual-report.ts';
import { funding } from './migrations/155-funding.ts';
import { search } from './migrations/160-search.ts';
import { saves } from './migrations/161-saves.ts';
import { enquiries } from './migrations/162-enquiries.ts';
import { home } from './migrations/163-home.ts';
import { directory } from './migrations/170-directory.ts';
import { invitations } from './migrations/171-invitations.ts';
import { filesAndPolls } from './migrations/172-files-and-polls.ts';
import { changeRipples } from './migrations/180-change-ripples.ts';
import { webhooks } from './migrations/181-webhooks.ts';
import { amendedAt } from './migrations/182-amended-at.ts';
import { keysAndScans } from './migrations/190-keys-and-scans.ts';
import { factors } from './migrations/191-factors.ts';
import { inboxSignals } from './migrations/200-inbox-signals.ts';
import { invitationLimits } from './migrations/210-invitation-limits.ts';
import { invitedSignIns } from './migrations/220-invited-sign-ins.ts';
import { keyPositions } from './migrations/221-key-positions.ts';
import { searchDates } from './migrations/230-search-dates.ts';
import { countIndexes } from './migrations/231-count-indexes.ts';
import type { Migrations } from './platform/db/migrate.ts';

export const MIGRATIONS: Migrations = {
  '010-platform': platform,
  '020-people': people,
  '021-rate-limits': rateLimits,
  '022-federation': federation,
  '030-files': files,
  '040-communities': communities,
  '045-forums': forums,
  '050-activities': activities,
  '051-amendments': amendments,
  '052-announcements': announcements,
  '056-calendars': calendars,
  '060-badges': badges,
  '070-notifications': notifications,
  '071-branding': branding,
  '072-content': content,
  '073-newsletters': newsletters,
  '080-service-keys': serviceKeys,
  '090-privacy': privacy,
  '091-audit': audit,
  '100-command-receipts': commandReceipts,
  '101-reported-texts': reportedTexts,
  '110-activity-times': activityTimes,
  '111-search-phrases': searchPhrases,
  '112-senders-and-roles': sendersAndRoles,
  '120-mail-choices': mailChoices,
  '130-identifiers': identifiers,
  '131-mail-rate': mailRate,
  '140-selection': selection,
  '150-timetable': timetable,
  '151-attendance': attendance,
  '152-results': results,
  '153-feedback': feedback,
  '154-annual-report': annualReport,
  '155-funding': funding,
  '160-search': search,
  '161-saves': saves,
  '162-enquiries': enquiries,
  '163-home': home,
  '170-directory': directory,
  '171-invitations': invitations,
  '172-files-and-polls': filesAndPolls,
  '180-change-ripples': changeRipples,
  '181-webhooks': webhooks,
  '182-amended-at': amendedAt,
  '190-keys-and-scans': keysAndScans,
  '191-factors': factors,
  '200-inbox-signals': inboxSignals,
  '210-invitation-limits': invitationLimits,
  '220-invited-sign-ins': invitedSignIns,
  '221-key-positions': keyPositions,
  '230-search-dates': searchDates,
  '231-count-indexes': countIndexes,
};
