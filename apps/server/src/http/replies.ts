import type { Problem } from '@annales/client';
import { applyDecorators, HttpCode, type HttpStatus } from '@nestjs/common';
import { ApiOperation, ApiResponse, type ApiResponseSchemaHost } from '@nestjs/swagger';
import { z } from 'zod';

const PROBLEM = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.string(),
  detail: z.string(),
  line: z.int().optional().describe('Where in an imported file the fault lies'),
  soundThrough: z.int().optional().describe('The version that a damaged game can go on from'),
  retryAfter: z.int().optional().describe('How many seconds to wait after a 429'),
}) satisfies z.ZodType<Problem>;

export const TIME = z.string().meta({ format: 'date-time' });

/** Sets a route's status, and describes it and its reply in OpenAPI. */
export function Replies(status: HttpStatus, reply: z.ZodType | undefined, summary: string): MethodDecorator {
  return applyDecorators(
    HttpCode(status),
    ApiOperation({ summary }),
    ApiResponse({ status, description: 'Success', ...(reply && { schema: schemaOf(reply) }) }),
    ApiResponse({
      status: 'default',
      description: 'An RFC 9457 problem',
      content: { 'application/problem+json': { schema: schemaOf(PROBLEM) } },
    }),
  );
}

/** As `input`, an object is left open to more fields, which replies may gain. */
function schemaOf(reply: z.ZodType): ApiResponseSchemaHost['schema'] {
  return z.toJSONSchema(reply, { target: 'openapi-3.0', io: 'input' }) as ApiResponseSchemaHost['schema'];
}
