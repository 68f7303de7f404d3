import type { NotificationType } from '#domain/notifications/vocabulary.ts';
import type { UiLanguage } from '#domain/platform/vocabulary.ts';

/** One sentence for each type, given the title of its subject. */
export const HEADLINES: Record<NotificationType, Record<UiLanguage, (title: string) => string>> = {
  RoleRequested: {
    en: (name) => `${name} has asked for a role`,
    ro: (name) => `${name} a solicitat un rol`,
  },
  RoleGranted: { en: () => 'You have been given a new role', ro: () => 'Ai primit un rol nou' },
  RoleDeclined: {
    en: () => 'Your request for a role was declined',
    ro: () => 'Cererea ta pentru un rol a fost respinsă',
  },
  RoleRemoved: {
    en: () => 'One of your roles has been removed',
    ro: () => 'Unul dintre rolurile tale a fost retras',
  },
  ContactReceived: {
    en: (title) => `New contact message: “${title}”`,
    ro: (title) => `Mesaj nou de contact: „${title}”`,
  },
  KeepYourAccount: {
    en: () => 'Add a personal address and a password, to keep your badges after your studies',
    ro: () => 'Adaugă o adresă personală și o parolă, ca să îți păstrezi insignele și după studii',
  },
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
  ActivityReviewOverdue: {
    en: (title) => `“${title}” has awaited approval for five days`,
    ro: (title) => `„${title}” așteaptă aprobarea de cinci zile`,
  },
  ActivityFlagged: {
    en: (title) => `“${title}” is flagged for central communication`,
    ro: (title) => `Activitatea „${title}” este propusă pentru comunicarea centrală`,
  },
  ActivityCancelled: {
    en: (title) => `“${title}” has been cancelled`,
    ro: (title) => `Activitatea „${title}” a fost anulată`,
  },
  ActivityAmended: {
    en: (title) => `The details of “${title}” have changed`,
    ro: (title) => `Detaliile activității „${title}” s-au schimbat`,
  },
  AmendmentSubmitted: {
    en: (title) => `An amendment to “${title}” awaits your approval`,
    ro: (title) => `O modificare la „${title}” așteaptă aprobarea ta`,
  },
  AmendmentRejected: {
    en: (title) => `The amendment to “${title}” has been rejected`,
    ro: (title) => `Modificarea la „${title}” a fost respinsă`,
  },
  ActivityHandedOver: {
    en: (title) => `You are now the coordinator of “${title}”`,
    ro: (title) => `De acum coordonezi activitatea „${title}”`,
  },
  CoOrganiserAdded: {
    en: (title) => `You are now a co-organiser of “${title}”`,
    ro: (title) => `De acum faci parte din echipa activității „${title}”`,
  },
  AnnouncementSent: {
    en: (title) => `Message from the organisers of ${title}`,
    ro: (title) => `Mesaj de la organizatorii activității ${title}`,
  },
  ApplicationWaitlisted: {
    en: (title) => `You are on the waiting list for “${title}”`,
    ro: (title) => `Ești pe lista de așteptare la „${title}”`,
  },
  ApplicationWithdrawn: {
    en: (title) => `Someone has withdrawn from “${title}”`,
    ro: (title) => `Cineva s-a retras de la „${title}”`,
  },
  OfferDeclined: {
    en: (title) => `Someone has declined a place in “${title}”`,
    ro: (title) => `Cineva a refuzat un loc la „${title}”`,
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
  CommunitySubmitted: {
    en: (title) => `The community “${title}” awaits your approval`,
    ro: (title) => `Comunitatea „${title}” așteaptă aprobarea ta`,
  },
  CommunityApproved: {
    en: (title) => `The community “${title}” has been approved`,
    ro: (title) => `Comunitatea „${title}” a fost aprobată`,
  },
  CommunityRejected: {
    en: (title) => `The community “${title}” needs changes`,
    ro: (title) => `Comunitatea „${title}” are nevoie de modificări`,
  },
  CommunityHandedOver: {
    en: (title) => `You are now an owner of “${title}”`,
    ro: (title) => `Comunitatea „${title}” ți-a fost predată`,
  },
  CommunityRoleChanged: {
    en: (title) => `Your role in “${title}” has changed`,
    ro: (title) => `Rolul tău în „${title}” s-a schimbat`,
  },
  JoinRequested: {
    en: (title) => `Someone has asked to join “${title}”`,
    ro: (title) => `Ai o cerere nouă de înscriere în „${title}”`,
  },
  JoinAccepted: {
    en: (title) => `You are now a member of “${title}”`,
    ro: (title) => `Acum faci parte din „${title}”`,
  },
  JoinDeclined: {
    en: (title) => `Your request to join “${title}” was declined`,
    ro: (title) => `Cererea ta de înscriere în „${title}” a fost respinsă`,
  },
  BanLifted: {
    en: (title) => `You may join “${title}” again`,
    ro: (title) => `Te poți alătura din nou comunității „${title}”`,
  },
  MemberRemoved: {
    en: (title) => `You are no longer a member of “${title}”`,
    ro: (title) => `Nu mai faci parte din „${title}”`,
  },
  PostPublished: {
    en: (title) => `New post: “${title}”`,
    ro: (title) => `Postare nouă: „${title}”`,
  },
  CommentPosted: {
    en: (title) => `There is a new comment on “${title}”`,
    ro: (title) => `Există un comentariu nou la „${title}”`,
  },
  Mentioned: {
    en: (title) => `You were mentioned in “${title}”`,
    ro: (title) => `Cineva te-a menționat în „${title}”`,
  },
  MessageHidden: {
    en: (title) => `A moderator has hidden what you wrote in “${title}”`,
    ro: (title) => `Un moderator a ascuns ce ai scris în „${title}”`,
  },
  MessageReported: {
    en: (title) => `Something in “${title}” has been reported`,
    ro: (title) => `Un mesaj din „${title}” a fost raportat`,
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
  OfferExpiring: {
    en: (title) => `Less than a day is left to confirm your place in “${title}”`,
    ro: (title) => `Mai ai mai puțin de o zi ca să îți confirmi locul la „${title}”`,
  },
  ActivityStarting: {
    en: (title) => `“${title}” starts soon`,
    ro: (title) => `„${title}” începe în curând`,
  },
  OfferExpired: {
    en: (title) => `Your offer of a place in “${title}” has expired`,
    ro: (title) => `Oferta ta pentru un loc la „${title}” a expirat`,
  },
  AssertionRevoked: {
    en: (title) => `Your badge “${title}” has been revoked`,
    ro: (title) => `Insigna ta „${title}” a fost revocată`,
  },
  BadgesIssued: {
    en: (title) => `Issuing the badges of “${title}” has finished`,
    ro: (title) => `Emiterea insignelor pentru „${title}” s-a încheiat`,
  },
  BadgeAmended: {
    en: (title) => `The details of the badge “${title}” have changed`,
    ro: (title) => `Detaliile insignei „${title}” s-au schimbat`,
  },
  BadgeReviewOverdue: {
    en: (title) => `The badge “${title}” has awaited approval for five days`,
    ro: (title) => `Insigna „${title}” așteaptă aprobarea de cinci zile`,
  },
  AssertionIssued: {
    en: (title) => `You have earned the badge “${title}”`,
    ro: (title) => `Ai obținut insigna „${title}”`,
  },
};

export const PHRASES: Record<UiLanguage, { reason: string; deadline: string; open: string }> = {
  en: { reason: 'Reason', deadline: 'Answer by', open: 'See the details' },
  ro: { reason: 'Motiv', deadline: 'Răspunde până la', open: 'Vezi detaliile' },
};
