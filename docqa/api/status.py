from ninja import Router, Status
from pydantic import Field

from docqa import model_server
from docqa.accounts.users import require_admin
from docqa.api.auth import Request
from docqa.api.errors import or_error
from docqa.ingest.status import ServiceStatus, pause_caching, service_status
from inference.options import Strict

router = Router()


class CacheChange(Strict):
    paused: bool = Field(description="Nothing is cached ahead. Questions still use the cache, and add to it.")


@router.get("/status", response=or_error({200: ServiceStatus}))
async def get_status(request: Request) -> ServiceStatus:
    return await service_status()


@router.patch("/cache", response=or_error({204: None}))
async def change_cache(request: Request, body: CacheChange) -> Status[None]:
    """For administrators."""
    require_admin(request.auth)
    await pause_caching(body.paused)
    return Status(204, None)


@router.delete("/cache", response=or_error({204: None}))
async def clear_cache(request: Request) -> Status[None]:
    """For administrators. It drops everyone's KV state, but for that of the answers under way."""
    require_admin(request.auth)
    await model_server.clear()
    return Status(204, None)
