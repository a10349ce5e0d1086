import { createRequire } from 'node:module'
import * as core from 'forbear'
import { retryInterceptor } from 'forbear/axios'
import { retryFetch } from 'forbear/fetch'
import { retryHooks } from 'forbear/ky'
import { retryOptions } from 'forbear/ofetch'
import { graphql } from 'forbear/presets'
import { redisStore } from 'forbear/redis'
import ky from 'ky'
import { ofetch } from 'ofetch'
import retries from './retries.cjs'

const axios = createRequire(import.meta.url)('axios')

retries({ axios, ky, ofetch, ...core, retryInterceptor, retryHooks, retryOptions, retryFetch, graphql, redisStore })
