# From the project's root: docker build --file deploy/Dockerfile --tag lunisol .
FROM python:3.11-slim

COPY pyproject.toml README.md LICENSE /build/
COPY requirements /build/requirements
COPY src /build/src
RUN pip install --no-cache-dir --constraint /build/requirements/dev.txt "/build[postgres]" \
    && rm -r /build \
    && useradd --create-home lunisol \
    && install --directory --owner lunisol --mode 700 /data

USER lunisol
ENV LUNISOL_HOST=0.0.0.0 LUNISOL_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as web; web.urlopen('http://127.0.0.1:8000' + os.getenv('LUNISOL_BASE_PATH', '') + '/readyz')"]
ENTRYPOINT ["lunisol"]
CMD ["serve"]
