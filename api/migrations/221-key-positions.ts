export const keyPositions = `
alter table service_keys add log_position bigint not null default 0;
`;
