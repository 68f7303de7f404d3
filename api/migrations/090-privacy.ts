export const privacy = `
-- An erased account stays as an empty row that others' data can refer to, and never signs in again.
alter table users add erased_at timestamptz(3), add check (erased_at is null or suspended_at is not null);
create index on users (id) where confirmed_at is null and erased_at is null;

alter table files add unused_since timestamptz(3);
create index on files (unused_since) where unused_since is not null;
alter table communities drop constraint communities_thumbnail_image_id_fkey,
  add foreign key (thumbnail_image_id) references files on delete set null;

-- A badge that its holder chose to keep verifiable outlives their enrollment.
alter table assertions alter enrollment_id drop not null,
  drop constraint assertions_enrollment_id_fkey,
  add foreign key (enrollment_id) references enrollments on delete set null;
alter table bulk_issue_entries drop constraint bulk_issue_entries_enrollment_id_fkey,
  add foreign key (enrollment_id) references enrollments on delete cascade;

-- The places of erased assertions, which stay marked as revoked.
create table erased_status_entries (
  status_list_id text not null references status_lists,
  status_index integer not null,
  primary key (status_list_id, status_index)
);

create index on notifications (created_at);
create index enrollments_with_file on enrollments (file_id) where file_id is not null;
create index users_with_avatar on users (avatar_id) where avatar_id is not null;
`;
