import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, getSchemaPath, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { CommandBody } from '../commands/command-body';
import { ordersOf } from '../commands/game-orders';
import type { HostedGame } from '../games/hosted-games';

export function serveApiReference(
  app: INestApplication,
  games: readonly HostedGame[],
  publicUrl = '/',
): void {
  SwaggerModule.setup('api/docs', app, () => describe(app, games, publicUrl), {
    customSiteTitle: 'Annales API',
    jsonDocumentUrl: 'api/docs/openapi.json',
    raw: ['json'],
    swaggerOptions: { validatorUrl: null },
  });
}

function describe(app: INestApplication, games: readonly HostedGame[], publicUrl: string): OpenAPIObject {
  const outline = new DocumentBuilder()
    .setTitle('Annales')
    .setDescription('Get a token from POST /api/guests. Replies only ever gain fields.')
    .setVersion('1')
    .addServer(publicUrl)
    .addBearerAuth({ type: 'http', bearerFormat: undefined })
    .addSecurityRequirements('bearer')
    .build();
  const orders = games.flatMap((game) => Object.values(ordersOf(game)));
  const document = SwaggerModule.createDocument(app, outline, { extraModels: orders });

  const body = document.components?.schemas?.[CommandBody.name];
  if (body && 'properties' in body) {
    body.anyOf = games.flatMap((game) =>
      Object.entries(ordersOf(game)).map(([type, order]) => ({
        title: `${type} (${game.rules.id})`,
        properties: { type: { type: 'string', enum: [type] }, data: { $ref: getSchemaPath(order) } },
      })),
    );
  }
  return document;
}
