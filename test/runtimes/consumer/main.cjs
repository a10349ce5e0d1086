require('./retries.cjs')({
  axios: require('axios'),
  ky: require('ky').default,
  ofetch: require('ofetch').ofetch,
  ...require('forbear'),
  ...require('forbear/axios'),
  ...require('forbear/fetch'),
  ...require('forbear/ky'),
  ...require('forbear/ofetch'),
  ...require('forbear/presets'),
  ...require('forbear/redis'),
})
