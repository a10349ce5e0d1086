import { CLIENTS } from '../support/clients.js'
import { describeModel } from './model/suite.js'

describeModel(CLIENTS.filter(({ name }) => name === 'fetch'))
