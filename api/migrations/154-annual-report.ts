export const annualReport = `
create table erased_participations (
  id text primary key,
  activity_id text not null references activities on delete cascade,
  home_institution_id text references institutions on delete set null,
  study_level text,
  gender text not null,
  is_participant boolean not null,
  has_result boolean not null,
  is_completed boolean not null,
  credits_earned double precision not null,
  credits_recognised double precision not null
);
create index on erased_participations (activity_id);

alter table enrollments add gender text not null default 'NotSpecified';
update enrollments set gender = users.gender
  from users where users.id = applicant_id and users.gender <> 'NotSpecified';
-- The report is counted from this, without reading what people wrote.
create index on enrollments (activity_id) include (id, state, home_institution_id, study_level, gender);
`;
