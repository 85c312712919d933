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
# Set the port and the base path by their variables, which this check reads too.
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as web; web.build_opener(web.ProxyHandler({})).open('http://127.0.0.1:' + (os.getenv('LUNISOL_PORT') or '8000') + ('/' + os.getenv('LUNISOL_BASE_PATH', '').strip('/')).rstrip('/') + '/readyz')"]
ENTRYPOINT ["lunisol"]
CMD ["serve"]
