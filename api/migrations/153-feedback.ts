export const feedback = `
create table feedback_requests (
  enrollment_id text primary key references enrollments on delete cascade,
  applicant_id text not null references users,
  is_answered boolean not null default false
);
create index on feedback_requests (applicant_id);

create table feedback_answers (
  id text primary key,
  activity_id text not null references activities on delete cascade,
  rating integer not null,
  comment text collate "und-x-icu",
  is_shown boolean not null default false
);
create index on feedback_answers (activity_id);
`;
