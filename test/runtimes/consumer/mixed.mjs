import { createRequire } from 'node:module'
import axios from 'axios'
import { retryInterceptor } from 'forbear/axios'
import { retryFetch } from 'forbear/fetch'
import { retryHooks } from 'forbear/ky'
import { retryOptions } from 'forbear/ofetch'
import ky from 'ky'
import { ofetch } from 'ofetch'
import retries from './retries.cjs'

// Imported adapters take extensions and stores that were loaded with `require`.
const require = createRequire(import.meta.url)
const commonJs = { ...require('forbear'), ...require('forbear/presets'), ...require('forbear/redis') }

retries({ axios, ky, ofetch, ...commonJs, retryInterceptor, retryHooks, retryOptions, retryFetch })
