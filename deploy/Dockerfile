# Skillhelm as a server or a worker, with bubblewrap for its sandbox. docs/containers.md has the flags that it must run with.
# Tarballs in the build's folder, as from `npm run tarballs -- deploy`, are installed in place of the registry's release.
ARG BASE=docker.io/library/node:24-trixie-slim
FROM ${BASE}

# Guests get this image's programs, so add here what your skills need.
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
      bubblewrap ca-certificates curl git python3 python3-venv tini \
 && rm -rf /var/lib/apt/lists/*

# What a worker needs besides. Set it to nothing for a server alone.
ARG PEERS="pg @temporalio/activity @temporalio/client @temporalio/worker @temporalio/workflow"
# Not in /usr/local, which guests can read.
WORKDIR /srv/skillhelm
COPY Dockerfile *.tgz ./
RUN npm install --ignore-scripts --no-audit --no-fund $(ls ./*.tgz 2>/dev/null || echo skillhelm) ${PEERS} \
 && npm cache clean --force \
 && rm Dockerfile \
 && useradd --uid 10001 --user-group --home-dir /data skillhelm \
 && install -d -o 10001 -g 10001 /data

# The journal, grants and caches are in /data. The project, with its skills, is /project.
USER 10001:10001
ENV HOME=/data SKILLHELM_SANDBOX=os
VOLUME /data
WORKDIR /project
ENTRYPOINT ["tini", "--", "/srv/skillhelm/node_modules/.bin/skillhelm"]
CMD ["doctor"]
