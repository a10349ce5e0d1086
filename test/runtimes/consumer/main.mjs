import axios from 'axios'
import * as core from 'forbear'
import { retryInterceptor } from 'forbear/axios'
import { retryFetch } from 'forbear/fetch'
import { retryHooks } from 'forbear/ky'
import { retryOptions } from 'forbear/ofetch'
import { recordTelemetry } from 'forbear/opentelemetry'
import { graphql } from 'forbear/presets'
import { redisStore } from 'forbear/redis'
import ky from 'ky'
import { ofetch } from 'ofetch'
import retries from './retries.cjs'

core.retry(() => {}, { use: [recordTelemetry()] })
retries({ axios, ky, ofetch, ...core, retryInterceptor, retryHooks, retryOptions, retryFetch, graphql, redisStore })
