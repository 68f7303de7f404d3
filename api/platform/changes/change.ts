import type { ChangeType } from '#domain/changes/vocabulary.ts';
import type { NotificationType } from '#domain/notifications/vocabulary.ts';

/** Something that happened. It holds a type and ids, never text or personal values. */
export interface Change {
  type: ChangeType;
  entityId: string;
  /** Who is told. The person who acted is not, unless `includesActor` is set. */
  notify?: {
    type: NotificationType;
    userIds: readonly string[];
    includesActor?: boolean;
    /** What they are told about, when that is not the entity itself. */
    subjectId?: string;
  };
}
