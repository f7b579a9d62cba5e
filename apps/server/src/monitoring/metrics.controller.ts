import { Controller, Get, HttpStatus, Req, Res } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { Registry } from 'prom-client';
import { Public } from '../accounts/sign-in.guard';
import { ProblemError } from '../problems/problem';
import { Metrics } from './metrics';

const PROXY_HEADERS = ['x-forwarded-for', 'forwarded'];

@Controller('metrics')
export class MetricsController {
  constructor(private readonly metrics: Metrics) {}

  /** It takes no token, as it must answer while the database is away. So it is kept from whoever comes by a proxy. */
  @Get()
  @Public()
  @ApiOperation({ summary: "This node's figures, for Prometheus. Not served through a proxy." })
  @ApiResponse({
    status: HttpStatus.OK,
    description: 'Success',
    content: { 'text/plain': { schema: { type: 'string' } } },
  })
  async read(@Req() { headers }: Request, @Res() response: Response): Promise<void> {
    if (PROXY_HEADERS.some((name) => name in headers)) {
      const detail = 'Metrics are not served through a proxy. Ask each node at its own address.';
      throw new ProblemError(HttpStatus.FORBIDDEN, 'admin-only', detail);
    }
    response.type(Registry.PROMETHEUS_CONTENT_TYPE).send(await this.metrics.text());
  }
}
