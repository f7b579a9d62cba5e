import type { ProjectionLag } from '@annales/client';
import type { Projection } from '@annales/event-store';
import type { EntityManager } from 'typeorm';

/** Fenced games are left out: their projections are not meant to move. */
export function readLag(
  manager: EntityManager,
  projections: readonly Projection[],
): Promise<ProjectionLag[]> {
  return manager.query(
    `SELECT name, count(behind)::integer AS games, (count(*) FILTER (WHERE behind > 0))::integer AS "gamesBehind",
       coalesce(sum(behind) FILTER (WHERE behind > 0), 0)::float8 AS "eventsBehind"
     FROM unnest($1::text[], $2::text[]) AS wanted (name, game) LEFT JOIN LATERAL (
       SELECT games.version - coalesce(checkpoint.version, 0) AS behind
       FROM games JOIN streams USING (id)
         LEFT JOIN projection_checkpoints AS checkpoint ON checkpoint.stream_id = games.id AND projection = wanted.name
       WHERE streams.game = wanted.game AND games.id NOT IN (SELECT stream_id FROM fences)
     ) AS lags ON true
     GROUP BY name ORDER BY name`,
    [projections.map(({ name }) => name), projections.map(({ game }) => game)],
  );
}
