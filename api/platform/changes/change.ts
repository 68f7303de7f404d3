import type { Actor } from '#domain/access/actor.ts';
import type { SiteRole } from '#domain/access/roles.ts';
import type { Activity } from '#domain/activities/contract.ts';
import type { ChangeType } from '#domain/changes/vocabulary.ts';
import type { CommunityRole } from '#domain/communities/vocabulary.ts';
import type { GivenAnswer } from '#domain/enrollments/inputs.ts';
import type { NotificationType } from '#domain/notifications/vocabulary.ts';

/** For the features that keep more of an application, and may still refuse it. */
interface SentApplication {
  activity: Pick<Activity, 'id' | 'questions' | 'needsHomeConfirmation'>;
  answers: readonly GivenAnswer[];
  /** Whether it takes the place of the same person's earlier one. */
  isRepeated: boolean;
}

/** More about it, for the features that react to a change. They are not stored. */
interface ChangeDetails {
  /** The enrollment that an assertion was issued for. */
  enrollmentId?: string | null;
  application?: SentApplication;
  /** The activity that a next edition follows. */
  sourceId?: string;
  /** How much later that edition is. */
  shiftDays?: number;
  /** The roles that an invitation offers. The actor must be allowed to grant them. */
  offeredRoles?: readonly SiteRole[];
  /** A role that an identity provider or the operator has vouched for. */
  vouchedRole?: SiteRole;
  /** For a password that replaces none: whether it opens the account, or joins a university sign-in. */
  firstPassword?: 'opening' | 'added';
  /** For a linked university: whether the account was opened with it. */
  opensAccount?: boolean;
}

/** Something that happened. It holds a type and ids, never text or personal values. */
export interface Change {
  type: ChangeType;
  entityId: string;
  /** Who made it, where one transaction serves several people. Otherwise it is the context's actor. */
  by?: Actor;
  /** Whose role or duty it is. The audit log keeps this, because the entity may go or never say. */
  concerns?: { userId: string; role?: SiteRole | CommunityRole };
  details?: ChangeDetails;
  /** Who is told. The person who acted is not, unless `includesActor` is set. */
  notify?: {
    type: NotificationType;
    userIds: readonly string[];
    includesActor?: boolean;
    /** What they are told about, when that is not the entity itself. */
    subjectId?: string;
  };
}
