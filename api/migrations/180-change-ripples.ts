const HELD = `('Offered', 'Enrolled', 'Participated', 'Absent', 'Awarded')`;
const standing = (row: string): string =>
  `(${row}.state in ${HELD}, ${row}.state = 'Waiting', ${row}.home_institution_id)`;
const differ = (columns: string): string =>
  `(${columns.replace(/\w+/g, 'old.$&')}) is distinct from (${columns.replace(/\w+/g, 'new.$&')})`;
const PROFILE = `name, surname, institution_id, erased_at, suspended_at, is_profile_public,
  academic_title, avatar_id, description, external_institution, area_of_interest, keywords, cv_link`;

// oxfmt-ignore
const RULES: [table: string, events: string, when: string, reach: string, column: string][] = [
  ['users', 'update', differ(`email, student_number, ${PROFILE}`), 'Student', 'id'],
  ['users', 'update', differ(PROFILE), 'Organiser', 'id'],
  ['institutions', 'delete', 'true', 'Named', 'id'],
  ['communities', 'update', 'old *<> new', 'Self', 'id'],
  ['communities', 'update', differ('deleted_at'), 'Hosted', 'id'],
  ['memberships', 'insert', `new.status = 'Accepted'`, 'Self', 'community_id'],
  ['memberships', 'update', `(old.status = 'Accepted') <> (new.status = 'Accepted')`, 'Self', 'community_id'],
  ['memberships', 'delete', `old.status = 'Accepted'`, 'Self', 'community_id'],
  ['activities', 'update', 'old *<> new', 'Self', 'id'],
  ['activities', 'update', differ('status, sdgs'), 'Badge', 'id'],
  ['co_organisers', 'insert or delete', 'true', 'Self', 'activity_id'],
  ['reviewers', 'insert or delete', 'true', 'Self', 'activity_id'],
  ['meetings', 'insert or delete', 'true', 'Self', 'activity_id'],
  ['meetings', 'update', differ('activity_id, version'), 'Self', 'activity_id'],
  ['badges', 'update', `(old.status = 'Approved') <> (new.status = 'Approved')`, 'Self', 'activity_id'],
  ['enrollments', 'update', 'old *<> new', 'Self', 'id'],
  ['enrollments', 'insert', `new.state in ${HELD} or new.state = 'Waiting'`, 'Self', 'activity_id'],
  ['enrollments', 'update', `${standing('old')} is distinct from ${standing('new')}`, 'Self', 'activity_id'],
  ['enrollments', 'delete', `old.state in ${HELD} or old.state = 'Waiting'`, 'Self', 'activity_id'],
  ['enrollments', 'update', differ('waiting_rank'), 'Waiting', 'activity_id'],
  ['enrollments', 'delete', 'old.waiting_rank is not null', 'Waiting', 'activity_id'],
  ['home_confirmations', 'insert or delete', 'true', 'Self', 'enrollment_id'],
  ['home_confirmations', 'update', differ('status, reason'), 'Self', 'enrollment_id'],
  ['assertions', 'update', 'true', 'Self', 'id'],
  ['assertions', 'insert or delete', 'true', 'Awarded', 'enrollment_id'],
  ['assertions', 'update', differ('revoked_at'), 'Awarded', 'enrollment_id'],
];

export const changeRipples = `
alter table service_keys add is_for_own_students boolean not null default false;
alter table amendments add is_through_key boolean not null default false;
alter table change_log add former_institution_id text;
create index on change_log (entity_id, position) where type like '%.refreshed';
create index on activities (window_opens_at);
create index on activities (window_closes_at);

-- It has no key, so that two commands never wait for each other here.
create table ripples (
  reach text not null,
  subject_id text not null,
  from_rank integer,
  former_institution_id text
);
create table quota_standings (
  activity_id text primary key,
  standing text not null
);
create table feed_clock (checked_at timestamptz(3) not null);
insert into feed_clock values (now());

create function note_ripple() returns trigger language plpgsql as $$
declare
  subject text;
begin
  if current_setting('campus.is_restoring', true) = 'on' then return null; end if;
  execute format('select ($1).%I', tg_argv[1]) into subject
    using case when tg_op = 'DELETE' then old else new end;
  if tg_argv[0] = 'Waiting' then
    insert into ripples values ('Waiting', subject, least(old.waiting_rank, new.waiting_rank));
  elsif tg_argv[0] = 'Student' then
    insert into ripples values ('Student', subject, null, nullif(old.institution_id, new.institution_id));
  elsif subject is not null then
    insert into ripples values (tg_argv[0], subject);
  end if;
  return null;
end $$;
${RULES.map(
  ([table, events, when, reach, column], index) => `
create trigger ripple_${index} after ${events} on ${table} for each row when (${when})
  execute function note_ripple('${reach}', '${column}');`,
).join('')}

-- For rows that were written round the services, so that the log from its beginning is a whole copy.
create function log_unlogged_entities(moment timestamptz) returns void language sql as $$
  select pg_advisory_xact_lock(hashtext('change log'));
  -- Sorting ends the reading before the writing, or each look at a log that began empty would pass all that is new.
  insert into change_log (position, type, entity_id, occurred_at)
  select (select coalesce(max(position), 0) from change_log) + row_number() over (order by turn, id),
    kind || '.refreshed', id, moment
  from (
    select 1 as turn, 'institution' as kind, id from institutions
    union all select 2, 'community', id from communities
    union all select 3, 'activity', id from activities
    union all select 4, 'badge', id from badges
    union all select 5, 'enrollment', id from enrollments
    union all select 6, 'assertion', id from assertions) as entities
  where not exists (select from change_log where entity_id = entities.id)
$$;
select log_unlogged_entities(now());

-- Copies made before now missed these.
insert into ripples (reach, subject_id)
select distinct 'Student', entity_id from change_log
where type in ('user.addressChanged', 'user.addressReplaced', 'user.institutionSet', 'user.erased');
`;
