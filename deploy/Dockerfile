# From the repository's root: docker build -f deploy/Dockerfile -t heists .

FROM python:3.11-slim AS build
RUN python -m venv /opt/heists
COPY requirements/embeddings.txt /tmp/
RUN /opt/heists/bin/pip install --no-cache-dir --requirement /tmp/embeddings.txt
COPY . /src
RUN /opt/heists/bin/pip install --no-cache-dir --no-deps /src

FROM python:3.11-slim
RUN useradd --system heists && install -d -o heists -m 700 /data
COPY --from=build /opt/heists /opt/heists
ENV PATH=/opt/heists/bin:$PATH HEISTS_DATA_DIR=/data HF_HOME=/data/models
USER heists
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["heists"]
CMD ["serve", "--host", "0.0.0.0"]
