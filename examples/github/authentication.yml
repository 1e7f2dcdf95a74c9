# For the API server's --authentication-config. See docs/how-to/github-actions.md.
apiVersion: apiserver.config.k8s.io/v1beta1
kind: AuthenticationConfiguration
jwt:
  - issuer:
      url: https://token.actions.githubusercontent.com
      audiences: [wheel-operator]
    claimValidationRules:
      # GitHub signs tokens for every repository, and anyone can ask for this audience. Put your owner's id here.
      - claim: repository_owner_id
        requiredValue: "1000"
      # Some events that outsiders can cause, such as pull_request_target, run under the default branch's ref too.
      - expression: claims.event_name in ['push', 'schedule', 'workflow_dispatch']
        message: only a push, a schedule or a run by hand may sign in
    claimMappings:
      # The id, since a repository's name can pass to another.
      username:
        expression: "'github:' + claims.repository_id + ':' + claims.ref"
