import type { Generated } from 'kysely';
import type { ReportStatus } from '#domain/forums/vocabulary.ts';
import type { Instant } from '#domain/platform/time.ts';

export interface ForumTable {
  id: string;
  version: Generated<number>;
  communityId: string;
  name: string;
  description: string | null;
  isGeneral: Generated<boolean>;
  createdAt: Instant;
  deletedAt: Instant | null;
}

/** Posts and comments. The title, pin, lock and last interaction mean something only on a post. */
export interface MessageTable {
  id: string;
  version: Generated<number>;
  postId: string;
  forumId: string;
  authorId: string;
  title: Generated<string>;
  body: string;
  searchText: string;
  imageIds: Generated<string[]>;
  isHidden: Generated<boolean>;
  isPinned: Generated<boolean>;
  isLocked: Generated<boolean>;
  isQuestion: Generated<boolean>;
  acceptedAnswerId: string | null;
  createdAt: Instant;
  lastInteractionAt: Instant;
  editedAt: Instant | null;
  deletedAt: Instant | null;
}

export interface ReportTable {
  id: string;
  version: Generated<number>;
  messageId: string;
  reporterId: string;
  reason: string;
  status: Generated<ReportStatus>;
  /** A copy of what was reported, which its author cannot change. Kept while the report is open. */
  reportedTitle: string | null;
  reportedText: string | null;
  reportedImageIds: Generated<string[]>;
  reportedFileIds: Generated<string[]>;
  createdAt: Instant;
}

declare module '#api/platform/db/tables.ts' {
  interface Tables {
    forums: ForumTable;
    messages: MessageTable;
    reports: ReportTable;
    forumFiles: { id: string; messageId: string; fileId: string; position: number };
    polls: {
      postId: string;
      choices: readonly string[];
      allowsSeveral: boolean;
      isAnonymous: boolean;
      closesAt: Instant | null;
    };
    /** The choices are positions in the poll's, from 0. */
    votes: { postId: string; userId: string; choices: number[] };
    likes: { messageId: string; userId: string };
    threadReaders: {
      postId: string;
      userId: string;
      /** Null until they write in the thread or choose. */
      isFollowing: boolean | null;
      readUntil: Instant | null;
    };
  }
}
